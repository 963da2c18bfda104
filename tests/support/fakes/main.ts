// node --import tsx tests/support/fakes/main.ts SHOP_URL [STRIPE_PORT PAYPAL_PORT MERCADO_PAGO_PORT TWILIO_PORT]
// Starts the fakes on loopback, and prints the variables that point a shop at them.
import { fakeMercadoPago, MERCADO_PAGO_KEYS } from './fake-mercado-pago'
import { fakePaypal, PAYPAL_KEYS } from './fake-paypal'
import { startFakePush } from './fake-push'
import { startFake } from './fake-server'
import { fakeStripe, STRIPE_KEYS } from './fake-stripe'
import { startFakeTwilio } from './fake-twilio'

const [shopUrl, stripePort, paypalPort, mercadoPagoPort, twilioPort = '0'] = process.argv.slice(2)
const options = (name: string, port = '0') => ({
  port: Number(port),
  webhookUrl: new URL(`/api/webhooks/${name}`, shopUrl),
})

const stripe = await startFake(fakeStripe, options('stripe', stripePort))
const paypal = await startFake(fakePaypal, options('paypal', paypalPort))
const mercadoPago = await startFake(fakeMercadoPago, options('mercado-pago', mercadoPagoPort))
const variables = {
  ...STRIPE_KEYS,
  ...PAYPAL_KEYS,
  ...MERCADO_PAGO_KEYS,
  STRIPE_API_URL: stripe.url,
  PAYPAL_API_URL: paypal.url,
  MERCADO_PAGO_API_URL: mercadoPago.url,
  PUSH_API_URL: (await startFakePush()).url,
  TWILIO_API_URL: (await startFakeTwilio(Number(twilioPort))).url,
}
console.log(
  Object.entries(variables)
    .map((pair) => pair.join('='))
    .join(' '),
)
