export const adminLinksMessages = {} as const
