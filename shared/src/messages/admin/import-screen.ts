export const adminImportScreenMessages = {}
