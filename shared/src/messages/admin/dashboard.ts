export const adminDashboardMessages = {} as const
