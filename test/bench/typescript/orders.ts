export interface Order {
  order_id: bigint;
  region: string | null;
  quantity: bigint | null;
  price: number | null;
}

export function reference(orders: Order[]) {
  const lines = [];
  for (const order of orders) {
    const revenue = Number(order.quantity ?? 0n) * (order.price ?? 0);
    lines.push({ order_id: order.order_id, region: order.region === null ? "unknown" : order.region, revenue });
  }
  return lines;
}

export const candidate = (orders: Order[]) =>
  orders.map(({ order_id, region, quantity, price }) => ({
    order_id,
    region: region ?? "unknown",
    revenue: Number(quantity ?? 0n) * (price ?? 0),
  }));
