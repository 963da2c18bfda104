export const adminCustomersMessages = {} as const
