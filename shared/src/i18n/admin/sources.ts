export const adminSourcesMessages = {} as const
