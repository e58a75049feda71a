package org.residua.engine.assay;

/**
 * What a model keeps of its controls, to show and check a sample against. Cells are aligned and in
 * model units, as {@code [axis][cell]}.
 *
 * @param bCells a sample of their B-lineage cells, on every axis
 * @param leukocytes a sample of all their leukocytes, on every axis
 * @param myeloidShare their median share of granulocytes and monocytes
 * @param matrixKnown whether all of their files said how they were compensated
 * @param poorFit the ELBO that one in a hundred of their leukocytes falls below
 * @param strayRate the highest share of any one's leukocytes that were high-scoring B cells
 */
public record ControlCells(
    float[][] bCells,
    float[][] leukocytes,
    double myeloidShare,
    boolean matrixKnown,
    double poorFit,
    double strayRate) {}
