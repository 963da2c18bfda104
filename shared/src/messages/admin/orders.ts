export const adminOrdersMessages = {} as const
