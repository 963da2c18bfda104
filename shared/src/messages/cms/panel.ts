export const panelMessages = {}
