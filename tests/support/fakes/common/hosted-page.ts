import { page, redirect, type Answer } from './answers'
import type { Payment } from './payment'
import type { Choice, Provider } from './provider'

const LABELS: Record<Choice, string> = {
  pay: 'Pay',
  months: 'Pay in 3 months',
  cash: 'Pay in cash',
  decline: 'Decline',
  cancel: 'Cancel',
}

export function showPage<Held extends Payment>(provider: Provider<Held>, payment: Held): Answer {
  const { title, choices } = provider.page(payment)
  return page(
    title,
    choices.map((choice) => [choice, LABELS[choice]]),
  )
}

export function choose<Held extends Payment>(
  provider: Provider<Held>,
  payment: Held,
  form: string,
): Answer {
  const choice = new URLSearchParams(form).get('action')
  if (choice === 'cancel') return redirect(payment.cancelUrl)

  const { pay, pend, decline } = provider.actions
  // The page may have closed since the buyer opened it.
  if (provider.describe(payment).isOpen) {
    payment.isInvented = false
    if (choice === 'pay') pay(payment, {})
    if (choice === 'months') pay(payment, { months: 3 })
    if (choice === 'cash') pend(payment, {})
    if (choice === 'decline') decline(payment, {})
  }
  return redirect(provider.destination(payment) ?? `/pay/${payment.id}`)
}
