import { describe, expect, it } from "vitest";
import { grow } from "../../src/campaign/timing/grow.js";
import { caseSchema } from "../../src/config/case.js";
import { columnNamed, type Frame } from "../../src/values/frame.js";
import { sortOrder, distinct } from "../../src/values/order.js";
import { table } from "../compare/support.js";

function grown(settings: object, frames: Frame[], rows: number): Frame[] {
  const sides = { reference: { target: "a:b" }, candidate: { target: "a:c" } };
  const spec = caseSchema.parse({ name: "case", ...sides, ...settings });
  return grow(spec, { values: frames, origin: "private", source: "fixture" }, rows).values as Frame[];
}

const cells = (frame: Frame, name: string) => columnNamed(frame, name)!.cells;
const schemaOf = (...columns: object[]) => ({ schema: { columns } });

describe("grow", () => {
  it("repeats values, and gives each copy its own keys", () => {
    const seed = table({ "order_id int64": [7n, 3n], "region string": ["north", null] });
    const [frame] = grown({ fixture: "x.csv" }, [seed], 5) as [Frame];
    expect(cells(frame, "order_id")).toEqual([7n, 3n, 9n, 8n, 11n]);
    expect(cells(frame, "region")).toEqual(["north", null, "north", null, "north"]);
    expect(grown({ fixture: "x.csv" }, [seed], 1)[0]!.rows).toBe(1);
  });

  it("finds new keys when the drawn ones span their type", () => {
    const seed = table({ "key int64": [2n ** 63n - 1n, -(2n ** 63n), 2n] });
    const [frame] = grown(schemaOf({ name: "key", dtype: "int64", unique: true }), [seed], 300);
    expect(distinct(cells(frame!, "key"))).toHaveLength(300);
  });

  it("keeps a join's fan-out, and the size of a lookup table", () => {
    const inputs = {
      orders: schemaOf({ name: "buyer", dtype: "string" }, { name: "currency", dtype: "string" }),
      customers: schemaOf({ name: "code", dtype: "string", unique: true }),
      rates: schemaOf({ name: "currency", dtype: "string", unique: true, categories: ["EUR", "USD"] }),
    };
    const [child, parent] = [
      { input: "orders", columns: ["buyer"] },
      { input: "customers", columns: ["code"] },
    ];
    const [orders, customers, rates] = grown(
      { input_bundle: { inputs, relationships: [{ kind: "foreign_key", child, parent }] } },
      [
        table({ "buyer string": ["a", "a", "b"], "currency string": ["EUR", "USD", "EUR"] }),
        table({ "code string": ["a", "b"] }),
        table({ "currency string": ["EUR", "USD"] }),
      ],
      30,
    ) as [Frame, Frame, Frame];
    expect([orders.rows, customers.rows, rates.rows]).toEqual([30, 20, 2]);
    expect(distinct(cells(orders, "buyer"))).toEqual(cells(customers, "code"));
    expect(distinct(cells(orders, "currency"))).toEqual(["EUR", "USD"]);
  });

  it("keeps a declared order and unique dates", () => {
    const { schema } = schemaOf({ name: "day", dtype: "date", unique: true });
    const constraints = [{ kind: "sorted_by", columns: ["day"], descending: true }];
    const seed = table({ "day date": ["2024-01-05", "2024-01-01"] });
    const days = cells(grown({ schema: { ...schema, constraints } }, [seed], 10)[0]!, "day");
    expect(days).toEqual(distinct(days).sort(sortOrder).reverse());
    expect(days).toHaveLength(10);
  });

  it("refuses when keys would repeat", () => {
    const narrow = schemaOf({ name: "key", dtype: "int8", unique: true });
    expect(() => grown(narrow, [table({ "key int8": [1n, 2n] })], 1000)).toThrow('"key" has too few values');
    const listed = schemaOf({ name: "key", dtype: "string", unique: true, categories: ["a"] });
    expect(() => grown(listed, [table({ "key string": ["a"] })], 10)).toThrow("only listed values");
  });
});
