export const deskMessages = {}
