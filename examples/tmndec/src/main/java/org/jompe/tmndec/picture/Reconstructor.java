package org.jompe.tmndec.picture;

import java.util.Arrays;
import org.jompe.tmndec.syntax.Format;
import org.jompe.tmndec.syntax.ParsedPicture;

/** Turns parsed pictures into frames, in the order of the stream. */
public final class Reconstructor {
    private Frame current = new Frame(0, 0);
    private Frame reference = current;
    private Idct[] idctOfRow = {};

    /** Whether the picture needs no reference, or the one before it has its size. */
    public boolean canReconstruct(ParsedPicture picture) {
        return !picture.isPredicted() || hasFormat(picture.format());
    }

    /** Returns a frame that is the next picture's reference: the caller reads it, and never writes to it. */
    public Frame reconstruct(ParsedPicture picture) {
        Format format = picture.format();
        if (!hasFormat(format)) {
            resize(format);
        }
        Frame spare = reference;
        reference = current;
        current = spare;

        // Rows differ widely in cost: a still one is a copy, a busy one has six transforms for each macroblock.
        // #omp parallel for schedule(dynamic)
        for (int row = 0; row < format.rows(); row++) {
            if (picture.isPredicted()) {
                predictRow(picture, row);
            }
            addResiduals(picture, row);
        }
        return current;
    }

    private boolean hasFormat(Format format) {
        return current.hasSize(format.width(), format.height());
    }

    private void resize(Format format) {
        current = new Frame(format.width(), format.height());
        reference = new Frame(format.width(), format.height());
        idctOfRow = new Idct[format.rows()];
        Arrays.setAll(idctOfRow, row -> new Idct());
    }

    private void predictRow(ParsedPicture picture, int row) {
        // One long copy serves every macroblock that has not moved, and draws the reference into the cache for the
        // rest.
        current.luma.copyLines(reference.luma, 16 * row, 16);
        current.cb.copyLines(reference.cb, 8 * row, 8);
        current.cr.copyLines(reference.cr, 8 * row, 8);
        int columns = picture.format().columns();
        for (int column = 0; column < columns; column++) {
            int x = picture.vectorX(row * columns + column);
            int y = picture.vectorY(row * columns + column);
            if ((x | y) != 0) {
                MotionCompensation.predict(reference.luma, current.luma, 16 * column, 16 * row, 16, x, y);
                MotionCompensation.predict(reference.cb, current.cb, 8 * column, 8 * row, 8, halve(x), halve(y));
                MotionCompensation.predict(reference.cr, current.cr, 8 * column, 8 * row, 8, halve(x), halve(y));
            }
        }
    }

    /** The chroma component for a luma one. Quarter samples go to the half sample between. */
    private static int halve(int component) {
        return component >> 1 | (component & 1);
    }

    private void addResiduals(ParsedPicture picture, int row) {
        Idct idct = idctOfRow[row];
        int next = picture.firstCoefficient(row);
        int columns = picture.format().columns();
        for (int column = 0; column < columns; column++) {
            int macroblock = row * columns + column;
            for (int blocks = picture.codedBlocks(macroblock); blocks != 0; blocks ^= Integer.highestOneBit(blocks)) {
                int block = Integer.numberOfLeadingZeros(blocks) - (Integer.SIZE - 6);
                Plane plane = block < 4 ? current.luma : block == 4 ? current.cb : current.cr;
                int at = block < 4
                        ? plane.at(16 * column + 8 * (block & 1), 16 * row + 8 * (block >> 1))
                        : plane.at(8 * column, 8 * row);
                next = idct.apply(
                        picture.coefficients(), next, plane.samples, at, plane.width, picture.isIntra(macroblock));
            }
        }
    }
}
