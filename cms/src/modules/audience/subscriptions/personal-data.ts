import type { PersonalData } from '../../people/privacy/personal-data'
import { deleteCheckouts, findCheckouts, LEFT_CHECKOUTS } from '../store/left-checkouts'
import { deleteRecipient, findRecipient, RECIPIENTS } from '../store/recipients'
import { deleteAlerts, findAlerts, STOCK_ALERTS } from '../store/stock-alerts'

/** Her consent to the newsletter is on her customer's record. */
export const subscriptionData: PersonalData = {
  keptIn: [RECIPIENTS, STOCK_ALERTS, LEFT_CHECKOUTS],
  // Without their keys and tokens, which act for her.
  async download(req, { email }) {
    if (!email) return {}
    const { asked = null, noReminders = false } = (await findRecipient(req, { _id: email })) ?? {}
    const [alerts, checkouts] = [
      await findAlerts(req, { email }),
      await findCheckouts(req, { email }),
    ]
    return {
      emailChoices: { newsletterAsked: asked, noReminders },
      stockAlerts: alerts.map(({ _id, ...alert }) => alert),
      leftCheckouts: checkouts.map(({ _id, token: _token, ...checkout }) => checkout),
    }
  },
  async erase(req, { email }) {
    if (!email) return
    await deleteAlerts(req, { email })
    await deleteCheckouts(req, { email })
    await deleteRecipient(req, email)
  },
}
