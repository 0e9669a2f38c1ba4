/** The keys of a case that runs on datasets. */
export const datasetCaseShape = {};

/** The keys with which a side says how it wants a dataset. */
export const datasetSideShape = {};
