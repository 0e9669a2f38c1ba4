/** The top-level keys of parity.toml that say where each side runs. */
export const environmentsShape = {};
