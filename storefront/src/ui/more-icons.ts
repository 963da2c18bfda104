import { createIcon } from './icons'

// Apart from icons.tsx, which every page of the shop loads.

export const ClockIcon = createIcon('M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2')
export const MailIcon = createIcon('M3 5.5h18v13H3zM3 6.5l9 7 9-7')
export const PhoneIcon = createIcon('M7 3h10v18H7zM11 18h2')
export const PinIcon = createIcon(
  'M12 21c-4.5-4.5-7-8-7-11a7 7 0 0 1 14 0c0 3-2.5 6.5-7 11zM12 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
)

const EYE =
  'M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z'

export const EyeIcon = createIcon(EYE)
export const EyeOffIcon = createIcon(`${EYE}M4 20L20 4`)
