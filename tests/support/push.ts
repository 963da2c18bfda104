/** A browser at the test shop's fake push service. Without that fake, it makes no subscription. */
export async function fakeBrowser(serverKey) {
  const control = new URL('/control', process.env.PUSH_API_URL)
  const ask = async (url, body?) =>
    (await fetch(url, body && { method: 'POST', body: JSON.stringify(body) })).json()
  const subscription = await ask(control, { serverKey })
  const own = `${control}/${subscription.endpoint.split('/').at(-1)}`
  return {
    subscription,
    messages: async () => (await ask(own)).messages,
    tries: async () => (await ask(own)).tries,
    answerWith: (...statuses) => ask(own, { statuses }),
  }
}
