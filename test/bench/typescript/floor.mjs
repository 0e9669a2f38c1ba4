// The least that checking the large fixture costs: read it as rows, and call both functions.
import { tableFromIPC } from "apache-arrow";
import { readFileSync } from "node:fs";
import { readParquet } from "parquet-wasm/node";
import { candidate, reference } from "./orders.ts";

const table = tableFromIPC(readParquet(readFileSync("orders.parquet"), { batchSize: 2 ** 20 }).intoIPCStream());
const [ids, regions, quantities, prices] = table.schema.fields.map(({ name }) => [...table.getChild(name)]);
const orders = ids.map((order_id, row) => ({
  order_id,
  region: regions[row],
  quantity: quantities[row],
  price: prices[row],
}));
reference(orders);
candidate(orders);
