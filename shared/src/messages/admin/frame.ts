export const adminFrameMessages = {} as const
