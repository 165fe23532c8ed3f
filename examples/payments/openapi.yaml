openapi: 3.1.0
info: {title: Payments, version: '1', description: A made-up API whose amounts are in minor units.}
paths:
  /customers:
    get: {operationId: list_customers, responses: {'200': {$ref: '#/components/responses/Customers'}}}
    post: {operationId: create_customer, responses: {'200': {$ref: '#/components/responses/Customer'}}}
  /customers/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get: {operationId: get_customer, responses: {'200': {$ref: '#/components/responses/Customer'}}}
    patch: {operationId: update_customer, responses: {'200': {$ref: '#/components/responses/Customer'}}}
  /payments:
    get: {operationId: list_payments, responses: {'200': {$ref: '#/components/responses/Payments'}}}
    post: {operationId: create_payment, responses: {'200': {$ref: '#/components/responses/Payment'}}}
  /payments/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get: {operationId: get_payment, responses: {'200': {$ref: '#/components/responses/Payment'}}}
    patch: {operationId: update_payment, responses: {'200': {$ref: '#/components/responses/Payment'}}}
  /refunds:
    get: {operationId: list_refunds, responses: {'200': {$ref: '#/components/responses/Refunds'}}}
    post: {operationId: create_refund, responses: {'200': {$ref: '#/components/responses/Refund'}}}
  /refunds/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get: {operationId: get_refund, responses: {'200': {$ref: '#/components/responses/Refund'}}}
    patch: {operationId: update_refund, responses: {'200': {$ref: '#/components/responses/Refund'}}}
  /invoices:
    get: {operationId: list_invoices, responses: {'200': {$ref: '#/components/responses/Invoices'}}}
    post: {operationId: create_invoice, responses: {'200': {$ref: '#/components/responses/Invoice'}}}
  /invoices/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get: {operationId: get_invoice, responses: {'200': {$ref: '#/components/responses/Invoice'}}}
    patch: {operationId: update_invoice, responses: {'200': {$ref: '#/components/responses/Invoice'}}}
  /subscriptions:
    get: {operationId: list_subscriptions, responses: {'200': {$ref: '#/components/responses/Subscriptions'}}}
    post: {operationId: create_subscription, responses: {'200': {$ref: '#/components/responses/Subscription'}}}
  /subscriptions/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get: {operationId: get_subscription, responses: {'200': {$ref: '#/components/responses/Subscription'}}}
    patch: {operationId: update_subscription, responses: {'200': {$ref: '#/components/responses/Subscription'}}}
  /payouts:
    get: {operationId: list_payouts, responses: {'200': {$ref: '#/components/responses/Payouts'}}}
    post: {operationId: create_payout, responses: {'200': {$ref: '#/components/responses/Payout'}}}
  /payouts/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get: {operationId: get_payout, responses: {'200': {$ref: '#/components/responses/Payout'}}}
    patch: {operationId: update_payout, responses: {'200': {$ref: '#/components/responses/Payout'}}}
  /payments/{id}/capture:
    parameters: [{$ref: '#/components/parameters/id'}]
    post: {operationId: capture_payment, responses: {'200': {$ref: '#/components/responses/Payment'}}}
  /invoices/{id}/pay:
    parameters: [{$ref: '#/components/parameters/id'}]
    post: {operationId: pay_invoice, responses: {'200': {$ref: '#/components/responses/Invoice'}}}
  /disputes:
    get: {operationId: list_disputes, responses: {'200': {$ref: '#/components/responses/Disputes'}}}
  /disputes/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get: {operationId: get_dispute, responses: {'200': {$ref: '#/components/responses/Dispute'}}}
  /cards/{id}:
    parameters: [{$ref: '#/components/parameters/id'}]
    get: {operationId: get_card, responses: {'200': {$ref: '#/components/responses/Card'}}}
  /balance:
    get: {operationId: get_balance, responses: {'200': {$ref: '#/components/responses/Balance'}}}
components:
  parameters:
    id: {name: id, in: path, required: true, schema: {type: string}}
  responses:
    Customer: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Customer'}}}}
    Customers:
      description: One page
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Page'}, {properties: {data: {type: array, items: {$ref: '#/components/schemas/Customer'}}}}]
    Payment: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Payment'}}}}
    Payments:
      description: One page
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Page'}, {properties: {data: {type: array, items: {$ref: '#/components/schemas/Payment'}}}}]
    Refund: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Refund'}}}}
    Refunds:
      description: One page
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Page'}, {properties: {data: {type: array, items: {$ref: '#/components/schemas/Refund'}}}}]
    Invoice: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Invoice'}}}}
    Invoices:
      description: One page
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Page'}, {properties: {data: {type: array, items: {$ref: '#/components/schemas/Invoice'}}}}]
    Subscription: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Subscription'}}}}
    Subscriptions:
      description: One page
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Page'}, {properties: {data: {type: array, items: {$ref: '#/components/schemas/Subscription'}}}}]
    Payout: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Payout'}}}}
    Payouts:
      description: One page
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Page'}, {properties: {data: {type: array, items: {$ref: '#/components/schemas/Payout'}}}}]
    Dispute: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Dispute'}}}}
    Disputes:
      description: One page
      content:
        application/json:
          schema:
            allOf: [{$ref: '#/components/schemas/Page'}, {properties: {data: {type: array, items: {$ref: '#/components/schemas/Dispute'}}}}]
    Card: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Card'}}}}
    Balance: {description: OK, content: {application/json: {schema: {$ref: '#/components/schemas/Balance'}}}}
  schemas:
    Currency: {type: string, description: 'An ISO 4217 code, in lower case.'}
    MinorUnits: {type: integer, description: "In the currency's minor unit, such as 100 for $1.00 or ¥100."}
    Page:
      type: object
      properties:
        has_more: {type: boolean}
        total_count: {type: integer}
    Customer:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        phone: {type: string}
        currency: {$ref: '#/components/schemas/Currency'}
        balance: {type: integer, description: 'Credit (negative) or debt, in the smallest currency unit.'}
        risk_score: {type: integer, description: From 0 to 100. Internal.}
        created: {type: integer, description: 'When it was made, in seconds since the Unix epoch.'}
    Card:
      type: object
      properties:
        id: {type: string}
        brand: {type: string}
        last4: {type: string}
        exp_month: {type: integer}
        exp_year: {type: integer}
    Payment:
      type: object
      properties:
        id: {type: string}
        amount: {$ref: '#/components/schemas/MinorUnits'}
        amount_refunded: {$ref: '#/components/schemas/MinorUnits'}
        fee: {type: integer, description: What we keep.}
        interchange_cost: {$ref: '#/components/schemas/MinorUnits'}
        currency: {$ref: '#/components/schemas/Currency'}
        status: {type: string, enum: [pending, paid, failed]}
        card: {$ref: '#/components/schemas/Card'}
        customer: {anyOf: [{type: string}, {$ref: '#/components/schemas/Customer'}]}
        refunds: {type: array, items: {$ref: '#/components/schemas/Refund'}}
        created: {type: integer, description: 'When it was made, in seconds since the Unix epoch.'}
    Refund:
      type: object
      properties:
        id: {type: string}
        amount: {type: integer, description: 'Amount, in cents.'}
        currency: {$ref: '#/components/schemas/Currency'}
        payment: {anyOf: [{type: string}, {$ref: '#/components/schemas/Payment'}]}
        created: {type: integer, description: 'When it was made, in seconds since the Unix epoch.'}
    Line:
      type: object
      properties:
        description: {type: string}
        quantity: {type: integer}
        unit_amount: {$ref: '#/components/schemas/MinorUnits'}
        tax_rate: {type: number, description: As a percent.}
    Invoice:
      type: object
      properties:
        id: {type: string}
        number: {type: string}
        currency: {$ref: '#/components/schemas/Currency'}
        subtotal: {type: integer}
        tax: {type: integer}
        total: {type: integer}
        amount_due: {$ref: '#/components/schemas/MinorUnits'}
        due_date: {type: string, format: date}
        attempt_count: {type: integer}
        lines: {type: array, items: {$ref: '#/components/schemas/Line'}}
    Subscription:
      type: object
      properties:
        id: {type: string}
        currency: {$ref: '#/components/schemas/Currency'}
        price: {$ref: '#/components/schemas/MinorUnits'}
        trial_length: {type: integer, description: 'Length of the trial, in days.'}
        renews_at: {type: string, format: date-time}
        latest_invoice: {$ref: '#/components/schemas/Invoice'}
    Payout:
      type: object
      properties:
        id: {type: string}
        amount: {$ref: '#/components/schemas/MinorUnits'}
        currency: {$ref: '#/components/schemas/Currency'}
        exchange_rate: {type: number, description: Units of the payout currency for one dollar.}
        arrival_date: {type: string, format: date}
    Dispute:
      type: object
      properties:
        id: {type: string}
        amount: {$ref: '#/components/schemas/MinorUnits'}
        currency: {$ref: '#/components/schemas/Currency'}
        reason: {type: string}
        respond_by: {type: string, format: date-time}
        submission_count: {type: integer}
    Funds:
      type: object
      properties:
        amount: {$ref: '#/components/schemas/MinorUnits'}
        currency: {$ref: '#/components/schemas/Currency'}
    Balance:
      type: object
      properties:
        available: {type: array, items: {$ref: '#/components/schemas/Funds'}}
        pending: {type: array, items: {$ref: '#/components/schemas/Funds'}}
