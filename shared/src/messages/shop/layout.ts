export const layoutMessages = {} as const
