export const blogMessages = {}
