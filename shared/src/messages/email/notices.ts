export const noticeEmailMessages = {} as const
