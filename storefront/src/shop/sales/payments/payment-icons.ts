import type { PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import { ChatIcon, createIcon, StoreIcon } from '~/ui/icons'

export const PAYMENT_ICONS: Record<PaymentMethod, typeof StoreIcon> = {
  card: createIcon('M3 5.5h18v13H3zM3 10h18M6.5 14.5h4'),
  paypal: createIcon('M4 8h16v11H4V5h13v3M20 11.5h-5v4h5'),
  'mercado-pago': createIcon('M7 3h10v18H7zM11 18h2M9.5 10.5l2 2 3-4'),
  oxxo: createIcon('M4 6v12M7.5 6v12M10 6v12M14 6v12M17.5 6v12M20 6v12'),
  transfer: createIcon('M3.5 9 12 4l8.5 5zM6 12v5M10 12v5M14 12v5M18 12v5M3.5 20h17'),
  'in-store': StoreIcon,
  whatsapp: ChatIcon,
}
