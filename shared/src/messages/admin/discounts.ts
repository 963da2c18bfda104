export const adminDiscountsMessages = {} as const
