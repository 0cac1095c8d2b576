package org.jompe.translator.model;

import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.PrimitiveType;
import com.github.javaparser.ast.type.Type;
import org.jspecify.annotations.Nullable;

/** What a declared type holds, boxed or not. */
public enum ValueType {
    BOOLEAN,
    WHOLE,
    FLOATING,
    OTHER;

    public static ValueType of(Type type) {
        PrimitiveType primitive = unboxed(type);
        if (primitive == null) {
            return OTHER;
        }
        return switch (primitive.getType()) {
            case BOOLEAN -> BOOLEAN;
            case FLOAT, DOUBLE -> FLOATING;
            case BYTE, SHORT, CHAR, INT, LONG -> WHOLE;
        };
    }

    /** Returns a literal of exactly a type, or of the primitive that it boxes: zero, false or null. */
    public static String zeroOf(Type type) {
        PrimitiveType primitive = unboxed(type);
        if (primitive == null) {
            return "null";
        }
        return switch (primitive.getType()) {
            case BOOLEAN -> "false";
            case BYTE, SHORT, CHAR -> "(" + primitive.asString() + ") 0";
            case INT -> "0";
            case LONG -> "0L";
            case FLOAT -> "0f";
            case DOUBLE -> "0d";
        };
    }

    private static @Nullable PrimitiveType unboxed(Type type) {
        if (type instanceof ClassOrInterfaceType named && named.isBoxedType()) {
            return named.toUnboxedType();
        }
        return type instanceof PrimitiveType primitive ? primitive : null;
    }
}
