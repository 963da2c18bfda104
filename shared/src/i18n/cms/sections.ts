export const sectionMessages = {} as const
