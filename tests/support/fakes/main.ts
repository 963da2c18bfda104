// node --import tsx tests/support/fakes/main.ts SHOP_URL [STRIPE_PORT PAYPAL_PORT]
// Starts both fakes on loopback, and prints the variables that point a shop at them.
import { fakePaypal, PAYPAL_KEYS } from './fake-paypal'
import { startFake } from './fake-server'
import { fakeStripe, STRIPE_KEYS } from './fake-stripe'

const [shopUrl, stripePort = 0, paypalPort = 0] = process.argv.slice(2)
const options = (name, port) => ({
  port: Number(port),
  webhookUrl: new URL(`/api/webhooks/${name}`, shopUrl),
})

const stripe = await startFake(fakeStripe, options('stripe', stripePort))
const paypal = await startFake(fakePaypal, options('paypal', paypalPort))
const variables = {
  ...STRIPE_KEYS,
  ...PAYPAL_KEYS,
  STRIPE_API_URL: stripe.url,
  PAYPAL_API_URL: paypal.url,
}
console.log(
  Object.entries(variables)
    .map((pair) => pair.join('='))
    .join(' '),
)
