/** The keys of a case or a pack, at `table`, for a small dataset of two signals. */
export const datasetToml = (table: string, more = ""): string => `
[${table}.comparison]
row_order = "keyed"
row_keys = ["ahu"]
atol = 1e-9

[${table}.dataset]
entity = "ahu"
time = "ts"
entities = 4
days = 3
step = "30m"
${more}

[${table}.schema]
columns = [
  { name = "ahu", dtype = "string", nullable = false },
  { name = "ts", dtype = "datetime", timezone = "UTC", nullable = false },
  { name = "temp", dtype = "float64", unit = "degC", minimum = 5, maximum = 35 },
  { name = "fan_on", dtype = "boolean", nullable = false },
]
`;

/** The pack's verdict lines, in order. */
export const verdictsIn = (output: string): string[] => output.match(/^parity: compared=.*$/gm) ?? [];
