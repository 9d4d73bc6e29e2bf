#!/usr/bin/env node
import "./dist/train-tagger.js";
