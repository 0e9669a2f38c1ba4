import type { Order } from "./reference.js";

const revenueOf = ({ quantity, price }: Order): number => quantity * price * (quantity >= 10 ? 0.9 : 1);

export function totals(orders: Order[]) {
  const byRegion = new Map<string, Order[]>();
  for (const order of orders) {
    const region = order.region ?? "unknown";
    byRegion.set(region, [...(byRegion.get(region) ?? []), order]);
  }
  return [...byRegion].map(([region, group]) => ({
    region,
    orders: group.length,
    revenue: group.reduce((sum, order) => sum + revenueOf(order), 0),
  }));
}
