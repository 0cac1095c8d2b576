package org.jompe.tmndec.picture;

import org.jompe.tmndec.syntax.Coefficient;
import org.jompe.tmndec.syntax.Header;
import org.jompe.tmndec.syntax.Mode;
import org.jompe.tmndec.syntax.ParsedPicture;
import org.jompe.tmndec.syntax.Vector;

/** Reconstructs rows of macroblocks: first their prediction, then their residuals. One instance serves one thread. */
final class RowBuilder {
    private final Interpolator interpolator = new Interpolator();
    private final Overlap overlap = new Overlap(interpolator);
    private final Idct idct = new Idct();
    private int row;

    /** The rows share batches of the inverse transform, which one row of a sparse picture would not fill. */
    void build(Header header, ParsedPicture picture, Frame reference, Frame target, int firstRow, int endRow) {
        for (row = firstRow; row < endRow; row++) {
            buildRow(header, picture, reference, target);
        }
        idct.addTo(target.luma.samples);
    }

    private void buildRow(Header header, ParsedPicture picture, Frame reference, Frame target) {
        if (header.predicted() || picture.missing() > 0) {
            // One long copy serves every macroblock that has not moved, and draws the rest into the cache.
            target.luma.copyLines(reference.luma, 16 * row, 16);
            target.cb.copyLines(reference.cb, 8 * row, 8);
            target.cr.copyLines(reference.cr, 8 * row, 8);
            predict(header, picture, reference, target);
        }
        int columns = header.format().columns();
        for (int column = 0; column < columns; column++) {
            if (picture.pattern(row * columns + column) != 0) {
                addResiduals(picture, row * columns + column, column, target);
            }
        }
    }

    private void predict(Header header, ParsedPicture picture, Frame reference, Frame target) {
        interpolator.setRounding(header.roundsDown());
        boolean overlapped = header.has(Mode.ADVANCED_PREDICTION);
        int columns = header.format().columns();
        for (int column = 0; column < columns; column++) {
            int macroblock = row * columns + column;
            if (overlapped && !picture.isIntra(macroblock)) {
                overlap.predict(header, picture, column, row, reference.luma, target.luma);
            }
            if (picture.vector(macroblock, 0) != 0 || picture.hasFourVectors(macroblock)) {
                if (!overlapped) {
                    predictLuma(picture, macroblock, column, reference.luma, target.luma);
                }
                int vector = chromaVector(picture, macroblock);
                interpolator.predict(reference.cb, 8 * column, 8 * row, 8, vector, target.cb);
                interpolator.predict(reference.cr, 8 * column, 8 * row, 8, vector, target.cr);
            }
        }
    }

    private void predictLuma(ParsedPicture picture, int macroblock, int column, Plane reference, Plane target) {
        if (!picture.hasFourVectors(macroblock)) {
            interpolator.predict(reference, 16 * column, 16 * row, 16, picture.vector(macroblock, 0), target);
            return;
        }
        for (int block = 0; block < 4; block++) {
            interpolator.predict(
                    reference, lumaX(column, block), lumaY(block), 8, picture.vector(macroblock, block), target);
        }
    }

    private static int chromaVector(ParsedPicture picture, int macroblock) {
        int x = 0;
        int y = 0;
        for (int block = 0; block < 4; block++) {
            x += Vector.x(picture.vector(macroblock, block));
            y += Vector.y(picture.vector(macroblock, block));
        }
        return Vector.of(toHalfSamples(x), toHalfSamples(y));
    }

    /** From sixteenths of a sample. Up to two of them round to a whole sample, and all others to the half between. */
    private static int toHalfSamples(int sixteenths) {
        return ((sixteenths + 2) >> 4) + ((sixteenths + 13) >> 4);
    }

    private void addResiduals(ParsedPicture picture, int macroblock, int column, Frame target) {
        boolean intra = picture.isIntra(macroblock);
        int[] coefficients = picture.coefficients();
        int next = picture.firstCoefficient(macroblock);
        if (!idct.hasRoomFor(ParsedPicture.BLOCKS)) {
            idct.addTo(target.luma.samples);
        }
        for (int rest = picture.pattern(macroblock); rest != 0; rest = ParsedPicture.withoutFirstBlock(rest)) {
            int block = ParsedPicture.firstBlock(rest);
            Plane plane = block < 4 ? target.luma : block == 4 ? target.cb : target.cr;
            int at = block < 4 ? plane.at(lumaX(column, block), lumaY(block)) : plane.at(8 * column, 8 * row);
            if (intra) {
                plane.clearBlock(at);
            }
            // Only leading flat blocks are found: seeking the end of any other block costs more than it saves.
            if (Coefficient.isOnlyDc(coefficients[next])) {
                Idct.addFlat(Coefficient.value(coefficients[next++]), plane.samples, at, plane.stride);
            } else {
                idct.place(at, plane.stride);
            }
        }
        idct.load(coefficients, next, picture.coefficientEnd(macroblock));
    }

    private static int lumaX(int column, int block) {
        return 16 * column + 8 * (block & 1);
    }

    private int lumaY(int block) {
        return 16 * row + 8 * (block >> 1);
    }
}
