import type { FC } from 'react'
import { AlertIcon, CheckCircleIcon, InfoIcon, type IconProps } from './icons'

export type Tone = 'info' | 'success' | 'warning' | 'danger'

export const TONE_ICONS: Record<Tone, FC<IconProps>> = {
  info: InfoIcon,
  success: CheckCircleIcon,
  warning: AlertIcon,
  danger: AlertIcon,
}
