package org.jompe.tmndec.syntax;

import java.util.Arrays;
import org.jompe.tmndec.container.StreamException;

/** Annex I: an intra block is sent as its difference from the coefficients of the block above it or to its left. */
final class AdvancedIntra {
    /** What a macroblock's blocks take from their neighbours. */
    enum Prediction {
        DC,
        FIRST_ROW_FROM_ABOVE,
        FIRST_COLUMN_FROM_LEFT;

        static Prediction read(BitReader bits) {
            return !bits.readFlag() ? DC : bits.readFlag() ? FIRST_COLUMN_FROM_LEFT : FIRST_ROW_FROM_ABOVE;
        }

        private int scan() {
            return this == DC
                    ? Scans.ZIGZAG
                    : this == FIRST_ROW_FROM_ABOVE ? Scans.ALTERNATE_HORIZONTAL : Scans.ALTERNATE_VERTICAL;
        }
    }

    private static final int GREY = 1024;
    private static final int UNAVAILABLE = -1;

    /** A block's edge is its first row of coefficients and then its first column. Both begin with DC. */
    private static final int EDGE = 16;

    private static final int FIRST_COLUMN = 8;

    private final ParsedPicture picture;
    private final BlockParser blocks;
    private final int[] edge = new int[EDGE];
    private short[] edges = {};

    AdvancedIntra(ParsedPicture picture, BlockParser blocks) {
        this.picture = picture;
        this.blocks = blocks;
    }

    void start(Format format) {
        if (edges.length < edgeOf(format.macroblocks(), 0)) {
            edges = new short[edgeOf(format.macroblocks(), 0)];
        }
    }

    void readBlock(int macroblock, int column, int block, boolean coded, Prediction prediction, int quantiser)
            throws StreamException {
        predictEdge(prediction, above(macroblock, block), left(macroblock, column, block));
        int first = picture.coefficientCount;
        if (coded) {
            blocks.readDifferences(quantiser);
        }
        absorbDifferences(first, prediction.scan());
        emitEdge(edgeOf(macroblock, block));
        picture.endBlock();
    }

    private void predictEdge(Prediction prediction, int above, int left) {
        Arrays.fill(edge, 0);
        edge[0] = GREY;
        switch (prediction) {
            case FIRST_ROW_FROM_ABOVE -> copyHalf(above, 0);
            case FIRST_COLUMN_FROM_LEFT -> copyHalf(left, FIRST_COLUMN);
            case DC -> {
                if (above != UNAVAILABLE && left != UNAVAILABLE) {
                    edge[0] = (edges[above] + edges[left]) / 2;
                } else if (above != UNAVAILABLE || left != UNAVAILABLE) {
                    edge[0] = edges[Math.max(above, left)];
                }
            }
        }
    }

    private void copyHalf(int neighbour, int half) {
        if (neighbour != UNAVAILABLE) {
            edge[0] = edges[neighbour];
            for (int i = half + 1; i < half + 8; i++) {
                edge[i] = edges[neighbour + i];
            }
        }
    }

    /** Adds the differences that lie on the edge to it, and leaves the others in the picture as they are. */
    private void absorbDifferences(int first, int scan) {
        int end = picture.coefficientCount;
        picture.coefficientCount = first;
        for (int i = first; i < end; i++) {
            int position = Scans.position(scan, Coefficient.place(picture.coefficients[i]));
            int value = Coefficient.value(picture.coefficients[i]);
            if (position < 8) {
                edge[position] += value;
            } else if (position % 8 == 0) {
                edge[FIRST_COLUMN + position / 8] += value;
            } else {
                picture.add(Coefficient.of(Coefficient.clip(value), Scans.place(position)));
            }
        }
    }

    /** Adds the edge to the picture, and keeps it for the blocks below and to the right. */
    private void emitEdge(int kept) {
        edge[0] = Math.max(0, edge[0] | 1);
        for (int i = 0; i < EDGE; i++) {
            int value = Coefficient.clip(edge[i]);
            edges[kept + i] = (short) value;
            if (value != 0 || i == 0) {
                picture.add(Coefficient.of(value, Scans.place(i < FIRST_COLUMN ? i : 8 * (i - FIRST_COLUMN))));
            }
        }
    }

    private int above(int macroblock, int block) {
        return block == 2 || block == 3
                ? edgeOf(macroblock, block - 2)
                : ifAvailable(macroblock, macroblock - picture.columns, block < 4 ? block + 2 : block);
    }

    private int left(int macroblock, int column, int block) {
        if (block == 1 || block == 3) {
            return edgeOf(macroblock, block - 1);
        }
        return column == 0 ? UNAVAILABLE : ifAvailable(macroblock, macroblock - 1, block < 4 ? block + 1 : block);
    }

    private int ifAvailable(int macroblock, int neighbour, int block) {
        return picture.inSameSegment(macroblock, neighbour) && picture.isIntra(neighbour)
                ? edgeOf(neighbour, block)
                : UNAVAILABLE;
    }

    private static int edgeOf(int macroblock, int block) {
        return EDGE * (ParsedPicture.BLOCKS * macroblock + block);
    }
}
