export const adminTeamMessages = {} as const
