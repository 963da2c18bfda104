export const adminSecurityMessages = {} as const
