import { unique } from '../support/api'
import { expect, expectAccessible, signInBrowser, test } from '../support/browser'

const NAME = '</script><img src=x onerror=alert(1)>'

test('a visitor writes to the shop, and the owner reads it in the mailbox', async ({
  page,
  context,
}) => {
  const subject = unique('Sizes ')
  await page.goto('/en/contact')
  const main = page.getByRole('main')
  await expect(main.getByRole('link', { name: 'Chat on WhatsApp' })).toHaveAttribute(
    'href',
    /wa\.me\/\d+/,
  )
  await main.getByRole('button', { name: 'Send Message' }).click()
  await expect(main.getByText('Fill in this field.')).toHaveCount(4)
  await expect(main.getByLabel('Name')).toBeFocused()
  await expectAccessible(page)

  await main.getByLabel('Name').fill(NAME)
  await main.getByLabel('Email').fill('ana@example.com')
  await main.getByLabel('Subject').fill(subject)
  await main.getByLabel('Message').fill('Is there a size M?')
  await main.getByRole('button', { name: 'Send Message' }).click()
  await expect(page.getByText('Message sent')).toBeVisible()
  await expect(main.getByLabel('Message')).toHaveValue('')

  await signInBrowser(context)
  await page.goto('/admin/mailbox')
  const row = page.getByRole('button', { name: subject })
  await expect(row).toBeVisible()
  await expectAccessible(page)
  await row.click()
  const email = page.frameLocator('iframe')
  await expect(email.getByText(NAME)).toBeVisible()
  const opened = context.waitForEvent('page')
  await email.getByRole('link', { name: 'Visita la tienda' }).click()
  await expect((await opened).getByRole('heading', { level: 1 })).toBeVisible()
})
