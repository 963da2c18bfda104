import { readFile } from 'node:fs/promises'
import { formatMoney } from '@vitrina/shared/platform/format-money'
import { addDays } from '@vitrina/shared/platform/shop-days'
import { succeed, unique } from '../support/api'
import { closeAnyTill, figuresOf, rowsOf, today } from '../support/books'
import { expect, PHONE, rowOf, signInBrowser, tap, test } from '../support/browser'
import { fakeCamera, typeAsScanner } from '../support/camera'
import { createProduct, createSized, stockOf } from '../support/catalog'
import { staffOrder } from '../support/orders'
import { asOwner } from '../support/people'
import { expectUsable } from '../support/shopping'

// The phone is a day ahead of the shop, and as sharp as a label printer.
test.use({
  viewport: PHONE,
  hasTouch: true,
  deviceScaleFactor: 2,
  timezoneId: 'Pacific/Kiritimati',
})

test.beforeEach(async ({ context }) => {
  await closeAnyTill()
  await signInBrowser(context)
})

const pesos = (centavos) => formatMoney(centavos, 'MXN', 'en')
const tax = (gross) => gross - Math.round(gross / 1.16)

/** Presses Print, and gives what the printer gets. The page is back on screen after `look`. */
async function onPaper(page, look) {
  await page.evaluate(
    () => (window.print = () => void document.body.setAttribute('data-printed', '')),
  )
  await tap(page.getByRole('dialog'), 'Print')
  await expect(page.locator('body[data-printed]')).toBeAttached()
  await page.emulateMedia({ media: 'print' })
  await expect(page.getByRole('dialog')).toBeHidden()
  const seen = await look(page.locator('[data-on-paper]'))
  await page.emulateMedia({ media: null })
  return seen
}

async function pagesInPdf(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1')
  const sides = /MediaBox \[0 0 (\S+) (\S+)\]/.exec(pdf).slice(1)
  return {
    pages: pdf.match(/\/Type \/Page\b/g).length,
    mm: sides.map((points) => Math.round((Number(points) * 25.4) / 72)),
  }
}

test('a day in the shop, from opening the till to the accountant’s file', async ({ page }) => {
  test.slow()
  const [PRICE, COST, VASE, HEM, FLOAT, WATER] = [890_00, 350_00, 450_00, 80_00, 500_00, 45_00]
  const dress = await createSized({ price: PRICE, stock: 1 })
  const costs = dress.variants.map(({ id }) => ({ id, cost: COST }))
  await succeed((await asOwner()).patch(`/staff/products/${dress.id}`, { variants: costs }))
  const sku = unique('VASE-')
  const vase = await createProduct({ variants: [{ price: VASE, sku, stock: { count: 2 } }] })
  const showCamera = await fakeCamera(page)
  const dialog = page.getByRole('dialog')
  // To tomorrow, in case midnight comes meanwhile.
  const [from, to] = [today(), addDays(today(), 1)]
  const before = {
    money: await figuresOf('reports/money', from, to),
    dashboard: (await figuresOf('dashboard', from, to)).figures,
  }

  await test.step('open the till', async () => {
    await page.goto('/admin/sale')
    await page.getByRole('link', { name: 'Open the till' }).tap()
    await page.getByLabel('Opening float').fill('500')
    await tap(page, 'Open the till')
    await expect(page.getByRole('region', { name: 'The till is open' })).toContainText(pesos(FLOAT))
  })

  await test.step('receive goods, through a reload', async () => {
    await page.goto('/admin/stockroom')
    await page.getByRole('searchbox').fill(dress.name.en)
    await tap(page, `Add ${dress.name.en}, M`)
    await page.getByRole('spinbutton').fill('3')
    // With the focus in a quantity, which must not take the code.
    await typeAsScanner(page, sku)
    await expect(page.getByRole('button', { name: 'Receive 4 units' })).toBeVisible()
    await page.reload()
    await expect(page.getByRole('spinbutton')).toHaveCount(2)
    await expectUsable(page)
    await tap(page, 'Receive 4 units')
    await expect(page.getByRole('row', { name: `${dress.name.en}, M 1 4` })).toBeVisible()
  })

  const label = await test.step('print their labels', async () => {
    await tap(page, 'Make their labels')
    await tap(page, 'Prepare 4 labels')
    await dialog.getByLabel('Start at label').selectOption({ label: '28' })
    await expectUsable(page)
    expect(await pagesInPdf(page)).toEqual({ pages: 2, mm: [216, 279] })
    await dialog.getByLabel('Paper').selectOption('roll50')
    expect(await pagesInPdf(page)).toEqual({ pages: 4, mm: [50, 25] })
    return onPaper(page, async (paper) => {
      const last = paper.locator('[data-label]').last()
      await expect(last).toContainText(`${dress.name.en}M${pesos(PRICE)}`)
      return last.screenshot()
    })
  })

  // Two dresses at 10% off, the vase and a hem.
  const OFF = (2 * PRICE) / 10
  const TOTAL = 2 * PRICE - OFF + VASE + HEM
  const [BY_CARD, HANDED] = [1500_00, 1000_00]
  const IN_CASH = TOTAL - BY_CARD

  const number = await test.step('sell, from a label’s picture', async () => {
    const fetched = []
    page.context().on('request', (request) => fetched.push(request.url()))
    await page.goto('/admin/sale')
    await expect(
      page.getByRole('main').getByRole('link', { name: 'Till', exact: true }),
    ).toBeVisible()
    expect(fetched.filter((url) => /wasm|decoder/.test(url))).toEqual([])
    await tap(page, 'Scan with the camera')
    await showCamera(label)
    const dresses = page.getByRole('spinbutton', { name: `Quantity of ${dress.name.en}, M` })
    await expect(dresses).toHaveValue('1')
    await typeAsScanner(page, sku)
    await expect(page.getByRole('spinbutton')).toHaveCount(2)
    await tap(page, 'Custom item')
    await dialog.getByLabel('What it is').fill('Hem')
    await dialog.getByLabel('Price, with IVA').fill('80')
    await tap(dialog, 'Add')
    await expectUsable(page)
    await expect(dresses, 'a label that stays in view counts once').toHaveValue('1')
    await tap(page, 'Turn the camera off')
    await dresses.fill('2')

    await tap(page, `Discount on ${dress.name.en}, M`)
    await dialog.getByLabel('Percentage off').fill('10')
    await tap(dialog, 'Apply')
    await page.getByLabel('Split the payment').check()
    await page.getByLabel('Part by card reader').fill('1,500')
    await page.getByLabel('Cash received').fill('1000')
    await expect(page.getByText(`The rest in cash: ${pesos(IN_CASH)}`)).toBeVisible()
    await expectUsable(page)
    await tap(page, `Record sale · ${pesos(TOTAL)}`)
    const heading = await page.getByText(/^Sale #\d+ recorded/).textContent()
    await expect(page.getByText(`Change: ${pesos(HANDED - IN_CASH)}`)).toBeVisible()
    return Number(/\d+/.exec(heading)[0])
  })

  await test.step('print its ticket', async () => {
    await tap(page, 'Print or send the receipt')
    for (const [roll, printable] of [
      ['80 mm', 72],
      ['58 mm', 48],
    ] as const) {
      await dialog.getByLabel(roll).check()
      await onPaper(page, async (paper) => {
        await expect(rowOf(paper, 'Total')).toHaveText(pesos(TOTAL))
        await expect(paper).toContainText(pesos(tax(TOTAL)))
        await expect(rowOf(paper, 'Change')).toHaveText(pesos(HANDED - IN_CASH))
        const width = await paper.locator('article').evaluate((slip) => slip.scrollWidth)
        expect(Math.round((width * 25.4) / 96)).toBe(printable)
      })
    }
    await expectUsable(page)
  })

  const BACK = PRICE - OFF / 2
  await test.step('take one dress back, for cash', async () => {
    await page.goto(`/admin/orders/${number}`)
    await tap(page, 'Change or return')
    await dialog.getByRole('spinbutton').first().fill('1')
    await dialog.getByLabel('Reason').selectOption('size')
    await expect(dialog.getByText(`New total: ${pesos(TOTAL - BACK)}`)).toBeVisible()
    await tap(dialog, 'Confirm change')
    await tap(page, 'Refund')
    await dialog.getByLabel('Cash', { exact: true }).check()
    await dialog.locator('button[type=submit]').tap()
    await expect(dialog).toBeHidden()
  })

  const DRAWER = FLOAT + IN_CASH - BACK - WATER
  await test.step('close the till, a peso short', async () => {
    await page.goto('/admin/till')
    await tap(page, 'Cash in or out')
    await dialog.getByLabel('Amount').fill('45')
    await dialog.getByLabel('Reason').fill('Water')
    await tap(dialog, 'Record')
    await expect(dialog).toBeHidden()
    await tap(page, 'Count and close')
    await dialog.getByLabel('Cash in the drawer').fill(String(DRAWER / 100 - 1))
    await dialog.getByLabel('The card reader’s total').fill('1500')
    await expectUsable(page)
    await tap(dialog, 'Close the till')

    const shown = (tender) =>
      dialog.getByRole('region', { name: tender, exact: true }).locator('dd')
    await expect(shown('Cash')).toHaveText([
      ...[FLOAT, IN_CASH - BACK, -WATER, DRAWER, DRAWER - 100].map(pesos),
      `${pesos(100)} short`,
    ])
    await expect(shown('Card reader')).toHaveText([pesos(BY_CARD), pesos(BY_CARD), 'It matches'])
    await expect(rowOf(dialog, 'Closed')).toContainText(
      (await staffOrder({ number })).history[0].by,
    )
    await expectUsable(page)
  })

  await test.step('find every figure', async () => {
    const [SALES, { money, dashboard }] = [TOTAL - BACK, before]
    await page.goto(`/admin?from=${from}&to=${to}`)
    const figure = (name) => page.getByRole('group', { name, exact: true }).locator('> p').first()
    await expect(figure('Total Sales')).toHaveText(pesos(dashboard.sales + SALES))
    await expect(figure('Orders')).toHaveText((dashboard.orders + 1).toLocaleString('en'))
    await expect(figure('Products')).toHaveText((dashboard.products + 3).toLocaleString('en'))

    await page.getByRole('link', { name: 'See reports' }).tap()
    const summary = page.getByRole('region', { name: 'The period’s money' })
    await expect(rowOf(summary, 'Received')).toHaveText(pesos(money.received + TOTAL))
    await expect(rowOf(summary, 'Refunded')).toHaveText(pesos(-money.refunded - BACK))
    await expect(rowOf(summary, 'Sales')).toHaveText(pesos(dashboard.sales + SALES))
    await expect(rowOf(summary, 'IVA included in sales')).toHaveText(pesos(money.tax + tax(SALES)))
    const cells = (name) =>
      page
        .locator('tbody tr')
        .filter({ has: page.getByText(name, { exact: true }) })
        .locator('td')
    await expect(cells('Cash').first()).toContainText(pesos(money.byTender.cash + IN_CASH - BACK))
    await expect(cells('Card reader').first()).toContainText(
      pesos(money.byTender.terminal + BY_CARD),
    )
    await expectUsable(page)

    await page.goto(`/admin/reports?from=${from}&to=${to}&report=margin&q=${dress.name.en}`)
    const net = BACK - tax(BACK)
    await expect(cells(dress.name.en)).toContainText([
      pesos(net - COST),
      '49.3%',
      pesos(BACK),
      pesos(0),
      pesos(net),
      pesos(COST),
    ])
    await expectUsable(page)

    const downloading = page.waitForEvent('download')
    await page.getByRole('link', { name: 'Accountant’s file' }).tap()
    const file = await downloading
    expect(file.suggestedFilename()).toBe(`payments-${from}-${to}.csv`)
    const rows = rowsOf(await readFile(await file.path(), 'utf8'))
      .map(Object.values)
      .filter((row) => row[3] === String(number))
    expect(rows.map((row) => [row[2], row[4], Number(row[7]) * 100])).toEqual([
      ['Payment', 'Cash', IN_CASH],
      ['Payment', 'Card reader', BY_CARD],
      ['Refund', 'Cash', -BACK],
    ])
    expect(Math.round(rows.reduce((sum, row) => sum + Number(row[11]) * 100, 0))).toBe(tax(SALES))
    expect([await stockOf(dress.m), await stockOf(vase.variantId)]).toEqual([
      { quantity: 3, moved: 3 },
      { quantity: 2, moved: 2 },
    ])
  })
})
