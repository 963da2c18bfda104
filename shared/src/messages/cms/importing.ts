export const importingMessages = {}
