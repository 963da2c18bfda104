export const errorMessages = {} as const
