export const refund = (order, share) => Math.floor(order.cents * share);
