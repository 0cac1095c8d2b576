package org.jompe.cli;

import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a share as a fraction up to 1, or as a percentage. A larger bare number is a percentage that lacks its sign. */
final class Share implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
        if (!text.matches("(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?( ?%)?")) {
            throw new TypeConversionException("'" + text + "' is no share of 0 or more, such as 0.05 or 5%");
        }
        BigDecimal number = new BigDecimal(text.replace("%", "").strip());
        BigDecimal hundredth = number.movePointLeft(2);
        if (text.endsWith("%")) {
            return hundredth.doubleValue();
        }
        if (number.compareTo(BigDecimal.ONE) > 0) {
            throw new TypeConversionException("'%s' would mean %s%%; write it with a percent sign, as in %s%%"
                    .formatted(text, number.movePointRight(2).toPlainString(), text));
        }
        return number.doubleValue();
    }
}
