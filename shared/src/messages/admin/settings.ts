export const adminSettingsMessages = {} as const
