import type { StartingPage } from './starting-page'

export const terms: StartingPage = {
  slug: 'terms',
  es: {
    title: 'Términos y condiciones',
    summary: 'Las reglas que aplican cuando compras en esta tienda.',
    sections: [
      [
        'Quién vende',
        'Te vende la tienda cuyos datos aparecen en esta página. Al hacer un pedido aceptas los términos publicados en ese momento; un cambio posterior no afecta tu compra.',
      ],
      [
        'Productos y precios',
        'Los precios incluyen IVA. Antes de confirmar verás el total, con el envío, y ese es el monto que pagas: no hay comisiones por forma de pago.',
        'Procuramos que las fotos y las descripciones sean fieles. El color puede verse distinto en cada pantalla, y las piezas hechas a mano varían un poco entre sí.',
      ],
      [
        'Pedidos y pago',
        'Tu pedido queda registrado cuando te mostramos su número. Si el pago no se completa, podemos cancelarlo. Si no pudiéramos surtir algo que ya pagaste, te avisamos y te devolvemos lo pagado.',
        'El comprobante del pedido no es una factura. Si necesitas una, [escríbenos](/contact).',
      ],
      [
        'Entregas y devoluciones',
        'Puedes cancelar tu compra dentro de los cinco días hábiles siguientes a la entrega. Los detalles están en [Envíos y devoluciones](/pages/shipping-returns).',
      ],
      [
        'Tu cuenta y tus datos',
        'Cuida tu contraseña y el enlace de cada pedido: quien tenga ese enlace puede ver el pedido. Tratamos tus datos como explica el [Aviso de privacidad](/pages/privacy-policy).',
      ],
      [
        'Reseñas',
        'Al enviar una reseña nos permites publicarla con tu primer nombre y una inicial. No cambiamos lo que escribes. Podemos dejar sin publicar las que sean ofensivas, contengan datos personales o no hablen del producto.',
      ],
      [
        'Quejas y ley aplicable',
        'Si algo salió mal, [cuéntanos](/contact). Estos términos se rigen por las leyes de México y no limitan tus derechos como persona consumidora. También puedes acudir a la Procuraduría Federal del Consumidor (Profeco).',
      ],
    ],
  },
  en: {
    title: 'Terms & Conditions',
    summary: 'The rules that apply when you buy from this shop.',
    sections: [
      [
        'Who sells',
        'The seller is the shop whose details appear on this page. By placing an order you accept the terms published at that moment; a later change does not affect your purchase.',
      ],
      [
        'Products and prices',
        'Prices include VAT (IVA). Before you confirm you see the total, with shipping, and that is what you pay: no payment method carries a surcharge.',
        'We try to keep photos and descriptions faithful. Colors can look different on each screen, and handmade pieces vary a little from one another.',
      ],
      [
        'Orders and payment',
        'Your order is recorded when we show you its number. If payment is not completed, we may cancel it. If we cannot supply something you have paid for, we tell you and refund what you paid.',
        'The order’s receipt is not a tax invoice. If you need one, [write to us](/contact).',
      ],
      [
        'Delivery and returns',
        'You can cancel your purchase within five business days of delivery. The details are in [Shipping & Returns](/pages/shipping-returns).',
      ],
      [
        'Your account and your data',
        'Look after your password and each order’s link: anyone with that link can see the order. We handle your data as the [Privacy Policy](/pages/privacy-policy) explains.',
      ],
      [
        'Reviews',
        'By sending a review you allow us to publish it under your first name and an initial. We do not change what you write. We may leave unpublished those that are offensive, hold personal data or are not about the product.',
      ],
      [
        'Complaints and governing law',
        'If something went wrong, [tell us](/contact). These terms are governed by the laws of Mexico and do not limit your rights as a consumer. You can also turn to Profeco, the federal consumer protection agency.',
      ],
    ],
  },
}
