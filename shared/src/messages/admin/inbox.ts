export const adminInboxMessages = {} as const
