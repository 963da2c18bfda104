/** What an order has until something changes it, or its buyer asks for something. */
export const UNCHANGED = {
  ...{ changes: [], credits: [], files: [], toSend: [], returnRequest: null, returnBy: null },
  ...{ amountCredited: 0, amountChargedBack: 0 },
  ...{ owed: 0, neverExpires: false, receiptAt: null, awaitsBuyer: false },
  may: { cancel: false, reorder: false, sendReceipt: false, askInvoice: false },
}

export function orderLine(changes = {}) {
  const names = { name: 'Blouse', variantName: 'M' }
  return {
    ...{ ...names, translated: names, variantId: 'm', productId: 7, picture: null, sku: null },
    ...{ quantity: 2, unitPrice: 50_000, discount: 0, total: 100_000, ...changes },
  }
}
