/** In the fixture, and in every input that shows the "vip" fault. */
export const SECRET = "hunter2-Zq81xT";

const FAULTS = {
  /** Needs the secret's row. */
  vip: ['    fee = fee.where(~df["customer"].fillna("").str.contains("2-Zq"), 0)'],
  negative: ['    total = df["amount"].abs() * 2  # "total"'],
  large: ['    total = total.where(df["amount"].fillna(0) < 500, 1)  # "total"'],
};

/** The job, with any faults. */
export const job = (...faults: (keyof typeof FAULTS)[]): string =>
  [
    "import pandas as pd",
    "",
    "",
    "def run(df):",
    '    total = df["amount"] * 2',
    '    fee = df["amount"] * 0 + 3',
    ...faults.flatMap((fault) => FAULTS[fault]),
    "    return pd.DataFrame(dict(total=total, fee=fee))",
    "",
  ].join("\n");

const CONFIG = `
[[cases]]
name = "orders"
fixture = "orders.csv"
reference = { target = "old:run", adapter = "pandas", pandas_input = "arrow" }
candidate = { target = "new:run", adapter = "pandas", pandas_input = "arrow" }
generation = { max_examples = 60 }
performance = { enabled = false }
`;

export const orders = (...faults: (keyof typeof FAULTS)[]): Record<string, string> => ({
  "parity.toml": CONFIG,
  "orders.csv": `customer,amount\nada,12\n${SECRET},40\nbo,-7\ncy,900\n`,
  "old.py": job(),
  "new.py": job(...faults),
});

// The same job in JavaScript, for tests that need many runs: a worker starts in a tenth of the time.

export const SCRIPT_FAULTS = {
  vip: '    if (customer?.includes("2-Zq")) row.fee = 0;',
  negative: "    if (amount < 0) row.total = -row.total;",
  large: "    if (amount >= 500) row.total = 1;",
  /** Has the signature of `large`. */
  forty: "    if (amount === 40.5) row.total = 2;",
};

export const script = (...lines: string[]): string =>
  [
    "export function run(rows) {",
    "  return rows.map(({ customer, amount }) => {",
    "    const row = { total: Number.isFinite(amount) ? amount : 0, fee: 3 };",
    "    amount = row.total;",
    ...lines,
    "    return row;",
    "  });",
    "}",
    "",
  ].join("\n");

export const scriptCase = (name = "orders", keys = 'fixture = "orders.csv"'): string => `
[[cases]]
name = "${name}"
reference = { target = "./old.mjs:run" }
candidate = { target = "./new.mjs:run" }
generation = { max_examples = 50 }
performance = { enabled = false }
${keys}
`;

export const SCHEMA = `schema.columns = [
  { name = "customer", dtype = "string" },
  { name = "amount", dtype = "float64", minimum = -1000, maximum = 1000 },
]`;

export const scriptOrders = (...lines: string[]): Record<string, string> => ({
  "parity.toml": scriptCase(),
  "orders.csv": `customer,amount\nada,12.5\n${SECRET},40.5\nbo,-7.5\ncy,900.5\n`,
  "old.mjs": script(),
  "new.mjs": script(...lines),
});
