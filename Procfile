worker: python -m bot run --pause 100
