import { createIcon } from './icons'

const EYE =
  'M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z'

export const EyeIcon = createIcon(EYE)
export const EyeOffIcon = createIcon(`${EYE}M4 20L20 4`)
