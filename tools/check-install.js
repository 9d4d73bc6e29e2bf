#!/usr/bin/env node
import "./dist/check-install.js";
