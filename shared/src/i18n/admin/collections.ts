export const adminCollectionsMessages = {} as const
