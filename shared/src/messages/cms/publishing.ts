export const publishingMessages = {}
