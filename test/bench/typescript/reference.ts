export interface Order {
  order_id: number;
  region: string | null;
  quantity: number;
  price: number;
}

export function totals(orders: Order[]) {
  const result: { region: string; orders: number; revenue: number }[] = [];
  for (const order of orders) {
    const region = order.region === null ? "unknown" : order.region;
    let total = result.find((one) => one.region === region);
    if (total === undefined) {
      total = { region, orders: 0, revenue: 0 };
      result.push(total);
    }
    total.orders += 1;
    if (order.quantity >= 10) total.revenue += order.quantity * order.price * 0.9;
    else total.revenue += order.quantity * order.price;
  }
  return result;
}
